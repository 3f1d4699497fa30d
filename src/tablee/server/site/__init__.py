"""What the pages are made from: each game's card, its form and its rules."""
