"""The pages of co-teachers, coaches and substitutes, and those that let them in."""
