"""Measurements that write pages of docs/. They are not tests."""
