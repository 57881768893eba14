"""The fast version of the rules, and the searches and audits that run on it."""
