"""What goes home each week. Only `pages` needs ReportLab."""
