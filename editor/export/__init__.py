"""Answers, figures and pages as files."""
