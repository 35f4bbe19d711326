"""The lesson plans, their overview and the page for parents, for Markdown and for paper."""
