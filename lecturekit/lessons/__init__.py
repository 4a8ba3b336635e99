"""One folder for each notebook: its labs, questions, pictures and teaching notes."""
