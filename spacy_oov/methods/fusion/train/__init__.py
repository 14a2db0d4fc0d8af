"""The torch forms of `fusion`'s parts, and the stages that train them."""
