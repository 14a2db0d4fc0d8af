"""The networks that read frozen vectors in the downstream evaluations."""

from torch import Tensor, nn


class SentenceClassifier(nn.Module):
    """Kim et al. 2020, section 4.3: a two-layer LSTM, its states averaged."""

    def __init__(self, width: int, hidden: int, classes: int) -> None:
        super().__init__()
        self.dropout = nn.Dropout(0.2)
        self.lstm = nn.LSTM(width, hidden, num_layers=2, batch_first=True)
        self.output = nn.Linear(hidden, classes)

    def forward(self, vectors: Tensor) -> Tensor:
        """Map (sentences, length, width) to (sentences, 1, classes)."""
        states, _ = self.lstm(self.dropout(vectors))
        logits: Tensor = self.output(self.dropout(states.mean(1, keepdim=True)))
        return logits


class Tagger(nn.Module):
    """A bidirectional LSTM with a softmax at each token."""

    def __init__(self, width: int, hidden: int, classes: int) -> None:
        super().__init__()
        self.dropout = nn.Dropout(0.2)
        self.lstm = nn.LSTM(width, hidden, batch_first=True, bidirectional=True)
        self.output = nn.Linear(2 * hidden, classes)

    def forward(self, vectors: Tensor) -> Tensor:
        """Map (sentences, length, width) to (sentences, length, classes)."""
        states, _ = self.lstm(self.dropout(vectors))
        logits: Tensor = self.output(self.dropout(states))
        return logits
