-- Every sound is synthesised, so there are no files to load.
for name, synth in pairs({
  knock = { waveform = 'triangle', frequency = 'A3', noise = 0.2, hold = 0.02 },
  clonk = { frequency = 110, slide = -10, noise = 0.3, lowpass = 1200 },
  thud = { waveform = 'sine', frequency = 120, slide = -12, hold = 0.01 },
  pop = { waveform = 'sine', frequency = 520, slide = -22, volume = 0.3 },
  buzz = { waveform = 'saw', slide = 7, tremolo = 0.8, volume = 0.15 },
  hurt = { waveform = 'noise', frequency = 900, slide = -30, release = 0.6 },
  bass = { waveform = 'triangle', frequency = 'A2', volume = 0.45 },
  start = { frequency = 'A3', arpeggio = { 0, 7, 12 }, volume = 0.3 },
  prize = { waveform = 'sine', frequency = 'E5', arpeggio = { 0, 5, 12 } },
  lose = { waveform = 'saw', slide = -30, release = 1.4, volume = 0.3 },
}) do
  sounds[name] = sound_load(synth)
end

local PENTATONIC = { 0, 3, 5, 7, 10 }

-- Plays a sound some steps up a scale in which any two notes agree.
function play_note(sound, step)
  local semitones = 12 * (step // 5) + PENTATONIC[step % 5 + 1]
  sound_play(sound, 1, 2 ^ (semitones / 12))
end
