"""The widgets and the HTML that the teacher's page and the workshop share."""
