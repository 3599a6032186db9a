"""Makes the pictures of the README, and the films of the home screen."""
