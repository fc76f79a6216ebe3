from feltwise.words.numbers import listed as listed
from feltwise.words.voice import Voice as Voice
