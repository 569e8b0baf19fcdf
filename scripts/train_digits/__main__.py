"""Run as `python -m scripts.train_digits`. It takes a quarter of an hour on one core."""

import argparse
from collections.abc import Callable
from pathlib import Path
from random import Random

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from bot.vision.model import MODEL_FILE
from bot.vision.tiles import CAGED, HANDWRITTEN, OTHER, TILE, UPRIGHT, Array
from scripts.train_digits.samples import UNKNOWN, Labels, real_sample, sample
from scripts.train_digits.writers import known_and_unseen

_BATCH = 128
_CHECKED = 10_000
_WEIGHTS = {UPRIGHT: 0.3, HANDWRITTEN: 0.7, CAGED: 0.4}  # In the order of `Labels`.


def network() -> nn.Module:
    def layer(inputs: int, outputs: int, size: int, stride: int) -> list[nn.Module]:
        convolution = nn.Conv2d(inputs, outputs, size, stride, size // 2, bias=False)
        return [convolution, nn.BatchNorm2d(outputs), nn.ReLU()]

    return nn.Sequential(
        *layer(1, 24, 5, 2),
        *layer(24, 48, 3, 2),
        *layer(48, 48, 3, 1),
        *layer(48, 64, 3, 2),
        nn.Flatten(),
        nn.Linear(64 * (TILE // 8) ** 2, 96),
        nn.ReLU(),
        nn.Linear(96, CAGED + 1),
    )


def drawn(count: int, draw: Callable[[], tuple[Array, Labels]]) -> tuple[Tensor, Tensor]:
    tiles, labels = np.empty((count, 1, TILE, TILE), np.float16), np.empty((count, 4), np.int64)
    for index in range(count):
        tiles[index], labels[index] = draw()
    return torch.from_numpy(tiles), torch.from_numpy(labels)


def loss(scores: Tensor, labels: Tensor) -> Tensor:
    total = functional.cross_entropy(scores[:, : OTHER + 1], labels[:, 0], ignore_index=UNKNOWN)
    for (output, weight), truth in zip(_WEIGHTS.items(), labels.T[1:], strict=True):
        known = truth != UNKNOWN
        odds, wanted = scores[known, output], truth[known].float()
        total = total + weight * functional.binary_cross_entropy_with_logits(odds, wanted)
    return total


def train(model: nn.Module, tiles: Tensor, labels: Tensor, epochs: int) -> None:
    steps = len(tiles) // _BATCH
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 5e-3, epochs * steps, pct_start=0.15)
    for epoch in range(epochs):
        for batch in torch.randperm(len(tiles))[: steps * _BATCH].view(steps, _BATCH):
            optimiser.zero_grad()
            torch.autograd.backward(loss(model(tiles[batch].float()), labels[batch]))
            optimiser.step()
            schedule.step()
        print(f"epoch {epoch + 1} of {epochs}", flush=True)
    model.eval()


def report(title: str, model: nn.Module, tiles: Tensor, labels: Tensor) -> None:
    with torch.no_grad():
        scores = model(tiles.float())
    answers = scores[:, : OTHER + 1].argmax(1), *(scores[:, output] > 0 for output in _WEIGHTS)
    for name, answer, truth in zip(Labels._fields, answers, labels.T, strict=True):
        print(f"{name}: {(answer == truth)[truth != UNKNOWN].float().mean():.2%} of {title}")


def export(model: nn.Module, file: Path) -> None:
    example, any_count = torch.zeros(2, 1, TILE, TILE), {0: torch.export.Dim("cells")}
    program = torch.onnx.export(model, (example,), dynamic_shapes=(any_count,), verbose=False)
    assert program is not None
    for node in program.model.graph:
        node.metadata_props.clear()  # Stack traces, with this machine's paths.
    program.save(file)


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the model that reads Sudoku cells.")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--cells", type=int, default=420_000)
    parser.add_argument("--epochs", type=int, default=5)
    parser.add_argument("--out", type=Path, default=MODEL_FILE)
    options = parser.parse_args()
    cv2.setNumThreads(1)
    torch.set_num_threads(1)
    torch.manual_seed(options.seed)
    rng, model = Random(options.seed), network().to(memory_format=torch.channels_last)
    known, unseen = known_and_unseen()
    train(model, *drawn(options.cells, lambda: sample(known, rng)), options.epochs)
    report("fresh cells", model, *drawn(_CHECKED, lambda: sample(unseen, rng)))
    report("digits by unseen writers", model, *drawn(_CHECKED, lambda: real_sample(unseen, rng)))
    export(model.to(memory_format=torch.contiguous_format), options.out)


if __name__ == "__main__":
    main()
