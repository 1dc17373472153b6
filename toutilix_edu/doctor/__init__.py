"""`toutilix doctor`: what is wrong with this installation, and how to fix it. It repairs nothing itself."""
