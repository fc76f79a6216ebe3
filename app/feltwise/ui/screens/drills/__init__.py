"""The drills: a page of topics, and the table at which questions are asked."""
