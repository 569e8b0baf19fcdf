"""What `puzzlebot doctor` asks of the Bot API. Nothing here polls, or changes the webhook."""
