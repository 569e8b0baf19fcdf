"""Between Telegram and the rules: reading what people mean, and sending what they are owed."""
