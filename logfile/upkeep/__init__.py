"""What keeps a site safe over time: backups, its regular jobs, and the record of its key."""
