"""Tile & Tell: Chinese word mahjong."""
