"""What is kept between runs, in the data folder."""
