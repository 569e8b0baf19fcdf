"""The only part that speaks to Telegram: taking its updates, and sending what people are owed."""
