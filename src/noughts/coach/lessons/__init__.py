"""Courses of lessons. A lesson teaches one idea, by exercises whose answers the tests prove.

course         what a course, a lesson and an exercise are made of
goals          what an exercise can ask for
positions      the diagrams and lists of moves that exercises start from
courses/       the lessons themselves
tutors/        the answers to wrong moves, and the drawings for right ones
demonstration  an example played out step by step, and the pictures of goals
attempt        one attempt at an exercise
"""
