"""Trains a LoRA adapter for a tiny Stable Diffusion with random weights, or shows that an adapter changes its pictures.

    tiny_lora.py train SET OUTPUT STEPS
    tiny_lora.py compare ADAPTER PROMPT
"""
import json
import string
import sys
import tempfile
from pathlib import Path

import numpy
import torch
from diffusers import AutoencoderKL, DDPMScheduler, StableDiffusionPipeline, UNet2DConditionModel
from diffusers.utils import convert_state_dict_to_diffusers
from peft import LoraConfig, get_peft_model_state_dict
from PIL import Image
from tqdm import trange
from transformers import CLIPTextConfig, CLIPTextModel, CLIPTokenizer

SIDE = 32


def pipeline():
    """The same model on every run. Its vocabulary is single characters, so nothing is downloaded."""
    torch.manual_seed(1)
    letters = string.ascii_lowercase + string.digits + ","
    words = ["<|startoftext|>", "<|endoftext|>", *letters, *(letter + "</w>" for letter in letters)]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "vocab.json").write_text(json.dumps({word: i for i, word in enumerate(words)}))
        Path(folder, "merges.txt").write_text("#version: 0.2\n")
        tokenizer = CLIPTokenizer(f"{folder}/vocab.json", f"{folder}/merges.txt", model_max_length=77)
    text = CLIPTextConfig(vocab_size=len(words), hidden_size=32, intermediate_size=32, num_attention_heads=4,
                          num_hidden_layers=1, bos_token_id=0, eos_token_id=1)
    return StableDiffusionPipeline(
        vae=AutoencoderKL(block_out_channels=(32, 32), down_block_types=("DownEncoderBlock2D",) * 2,
                          up_block_types=("UpDecoderBlock2D",) * 2),
        unet=UNet2DConditionModel(sample_size=SIDE // 2, block_out_channels=(32, 32), layers_per_block=1, cross_attention_dim=32,
                                  down_block_types=("DownBlock2D", "CrossAttnDownBlock2D"),
                                  up_block_types=("CrossAttnUpBlock2D", "UpBlock2D")),
        text_encoder=CLIPTextModel(text), tokenizer=tokenizer, scheduler=DDPMScheduler(steps_offset=1, clip_sample=False),
        safety_checker=None, feature_extractor=None, requires_safety_checker=False)


def train(folder, output, steps):
    rows = [json.loads(line) for line in Path(folder, "metadata.jsonl").read_text().splitlines()]
    print(f"Read {len(rows)} pictures, such as: {rows[0]['text']}")
    model = pipeline()
    model.unet.requires_grad_(False)
    model.unet.add_adapter(LoraConfig(r=4, lora_alpha=4, target_modules=["to_q", "to_k", "to_v", "to_out.0"]))
    optimiser = torch.optim.AdamW([weight for weight in model.unet.parameters() if weight.requires_grad], lr=0.01)
    for step in trange(int(steps)):
        row = rows[step % len(rows)]
        picture = Image.open(Path(folder, row["file_name"])).convert("RGB")
        assert picture.size == (SIDE, SIDE)
        with torch.no_grad():
            pixels = model.image_processor.preprocess(picture)
            latents = model.vae.encode(pixels).latent_dist.sample() * model.vae.config.scaling_factor
            caption = model.encode_prompt(row["text"], "cpu", 1, False)[0]
        noise = torch.randn_like(latents)
        time = torch.randint(model.scheduler.config.num_train_timesteps, (1,))
        guess = model.unet(model.scheduler.add_noise(latents, noise, time), time, caption).sample
        torch.nn.functional.mse_loss(guess, noise).backward()
        optimiser.step()
        optimiser.zero_grad()
    StableDiffusionPipeline.save_lora_weights(output, convert_state_dict_to_diffusers(get_peft_model_state_dict(model.unet)))


def compare(adapter, prompt):
    """Prints how far a second plain picture is from the first, and then one with the adapter, in levels of 255."""
    model = pipeline()

    def draw():
        seeded = torch.Generator().manual_seed(2)
        return 255 * model(prompt, num_inference_steps=4, generator=seeded, output_type="np").images[0]

    plain = draw()
    print(numpy.abs(draw() - plain).mean())
    model.load_lora_weights(str(Path(adapter).parent), weight_name=Path(adapter).name)
    print(numpy.abs(draw() - plain).mean())


{"train": train, "compare": compare}[sys.argv[1]](*sys.argv[2:])
