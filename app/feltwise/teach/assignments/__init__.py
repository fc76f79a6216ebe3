"""Work that a teacher sets, what each pupil makes of it, and the report on the class."""
