"""What goes on paper: the family page, practice lists and the class storybook."""
