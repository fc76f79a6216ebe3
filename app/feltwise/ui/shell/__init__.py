"""The application and its window: the side bar, the menus, and the routes to every screen."""
