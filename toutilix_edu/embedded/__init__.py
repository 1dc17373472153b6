"""What `toutilix serve` runs beside the web server, so that a school needs nothing else."""
