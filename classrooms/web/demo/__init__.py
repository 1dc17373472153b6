"""The demo classroom's pages."""
