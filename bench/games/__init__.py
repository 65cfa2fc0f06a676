"""Do other people's games run as well on a door as on a plain file server?"""
