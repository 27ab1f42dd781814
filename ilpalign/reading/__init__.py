"""The way in: from files, strings and spaCy Docs to bitexts with their trees and links."""
