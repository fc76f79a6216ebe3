"""The table as every screen shows it: the felt, the action bar and the side panel."""
