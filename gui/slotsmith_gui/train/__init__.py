"""The Train page: one run, a comparison of encoders, and past runs. `page.TrainPage` is the way in."""
