"""Use a trained model from Python: python examples/predict.py MODEL_FOLDER "fly to Oslo on Friday"."""

import argparse

import slotsmith

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("model", help="a folder written by `slotsmith train DATA --out FOLDER`")
parser.add_argument("texts", nargs="+")
arguments = parser.parse_args()

model = slotsmith.load(arguments.model)
for result in model.predict_many(arguments.texts):
    print(result.text)
    print(f"  {' + '.join(result.intents) or 'no intent'} ({result.confidence:.0%})")
    for slot in result.slots:
        print(f"  {slot.label}: {slot.value} [{slot.start}, {slot.end})")
