"""Networks that read a word's characters: Mimick and GWR."""

from torch import Tensor, nn

from ..neural.blocks import ALPHABET, PAD, BiLSTM, CharacterCNN, CharacterNetwork


class Mimick(CharacterNetwork):
    """Pinter et al. 2017: a character BiLSTM, then a perceptron with one tanh layer."""

    def __init__(self, width: int, embedding: int, hidden: int, hyphenate: bool) -> None:
        super().__init__(hyphenate)
        self.embed = nn.Embedding(ALPHABET, embedding, PAD)
        self.read = BiLSTM(embedding, hidden, 1)
        self.output = nn.Sequential(
            nn.Linear(2 * hidden, width), nn.Tanh(), nn.Linear(width, width)
        )

    def forward(self, characters: Tensor) -> Tensor:
        vectors: Tensor = self.output(self.read(self.embed(characters), (characters != PAD).sum(1)))
        return vectors


class GWR(CharacterNetwork):
    """Kim et al. 2018: a character CNN, then highway layers."""

    def __init__(
        self, width: int, embedding: int, filters: list[int], highways: int, hyphenate: bool
    ) -> None:
        super().__init__(hyphenate)
        self.read = CharacterCNN(embedding, dict(enumerate(filters, 1)))
        size = self.read.width
        self.highways = nn.ModuleList(nn.Linear(size, 2 * size) for _ in range(highways))
        self.output = nn.Linear(size, width)

    def forward(self, characters: Tensor) -> Tensor:
        states = self.read(characters)
        for highway in self.highways:
            new, gate = highway(states).chunk(2, -1)
            states = states + (gate - 1).sigmoid() * (new.relu() - states)
        vectors: Tensor = self.output(states)
        return vectors
