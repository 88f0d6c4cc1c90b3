"""The ground under a campaign's city map: water, districts, roads and buildings."""
