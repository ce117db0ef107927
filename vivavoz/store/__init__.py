"""Records in SQL, recordings in files, both encrypted."""
