"""Workers on other machines, through SAQ on Valkey or Redis.

The bot's `Cluster` keeps every waiting job in its own scheduler, and puts one on a remote worker's
SAQ queue only when that has a process free. So the broker holds nothing that cannot be lost, and
the bot knows which jobs to take back when a machine goes quiet.

News comes back by publish and subscribe, which stores nothing. SAQ's own ways would not do: `apply`
and `abort` poll, `listen` can miss a quick job's end, and `update` stores a job with no expiry.
"""
