"""How people steer the table: the buttons, the menus, and requests that the table must allow."""
