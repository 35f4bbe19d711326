"""What the page shows under its tabs: a section for each tab, and one for a single child."""
