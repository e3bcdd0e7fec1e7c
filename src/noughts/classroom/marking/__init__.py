"""Marks a class of bots: `noughts mark`.

settings.py       what a marking is run with
tasks.py          the pieces of work, each of which a worker process does
progress_file.py  keeps each task's result, so that a marking can carry on
plan.py           which tasks there are, given the results so far
scheduler.py      does them on every core, until the time is up
marks.py          works out each student's figures from the results
out_folder.py     writes the sheet and the pages
sheet.py          marks.csv
class_page.py     index.html
student_page.py   each student's page
page_parts.py     what the pages share
"""
