"""Running a table: the controller, and the worker on which the bots think."""
