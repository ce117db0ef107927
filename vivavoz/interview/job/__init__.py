"""The job interview's rules: its questions, its course, its scores and its report."""
