import { listMicrophones, microphoneFault } from "../audio/microphone.js";
import { openSound } from "../audio/sound.js";
import { recall, remember } from "../storage.js";
import { Watched } from "../ui/watched.js";

/** @import { Sound } from "../audio/sound.js" */

/** The sound check's state: which microphone is open, or why none is. */
export class SoundRig extends Watched {
  /** @type {"opening" | "ready" | ReturnType<typeof microphoneFault>} */
  status = "opening";
  /** @type {Sound | undefined} */
  sound;
  /** @type {MediaDeviceInfo[]} */
  microphones = [];
  #until;

  /** @param {AbortSignal} until */
  constructor(until) {
    super();
    this.#until = until;
  }

  /** @param {string} [deviceId] the one last chosen if left out */
  async open(deviceId) {
    this.status = "opening";
    this.changed();
    try {
      const { microphone } = (this.sound ??= await openSound(this.#until));
      if (deviceId) remember("microphone", deviceId);
      const wanted = deviceId ?? recall("microphone");
      const present = (await listMicrophones()).find((device) => device.deviceId === wanted);
      await microphone.open(present?.deviceId);
      microphone.onLost = () => void this.open();
      this.microphones = await listMicrophones(); // their names are hidden until one is open
      this.status = "ready";
    } catch (error) {
      this.status = microphoneFault(error);
    }
    this.changed();
  }
}
