"""Reads a class's submissions, as Moodle, Canvas or GitHub Classroom delivers them.

files.py          lists a folder or a zip, and copies its files within limits
names.py          what each system's file names say about a student
grouping.py       whose each file is
unpacking.py      gives each student a folder
python_files.py   tells bots from the modules that they import
bot_search.py     finds the bot in a student's folder
bot_file.py       makes an opponent of it, compiling it if need be
"""
