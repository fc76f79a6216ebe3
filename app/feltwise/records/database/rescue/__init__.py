"""Getting over damage: salvage, rolling backups, and what the person is told."""
