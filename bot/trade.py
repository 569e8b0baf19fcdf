"""What this bot's workers do. Importing it loads neither Telegram's library nor the database's."""

from bot.puzzles import FACES, work
from bot.runtime.workers.child import Trade

TRADE = Trade(work.perform, work.prepare, tuple(FACES), work.stock_up)
