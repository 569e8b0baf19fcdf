"""What this bot's workers do. Importing it loads neither Telegram's library nor the database's."""

from bot.puzzles import PUZZLES, work
from bot.runtime.workers.child import Workload

WORKLOAD = Workload(work.perform, work.prepare, tuple(PUZZLES), work.build_tables, work.interpret)
