from .pipeline import Translator
