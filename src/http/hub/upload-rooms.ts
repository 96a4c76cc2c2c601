/** The memory that uploads of one kind share. Only bytes that have arrived take up room. */
export interface Room {
  name: string;
  bytes: number;
}

export interface Claim {
  id: string;
  room: Room;
}

interface HeldUpload {
  room: Room;
  size: number;
  isArriving: boolean;
  leave(): void;
}

export class UploadRooms {
  /** The oldest comes first. */
  readonly #uploads = new Map<string, HeldUpload>();
  /** By the room's name. */
  readonly #used = new Map<string, number>();

  hold({ id, room }: Claim, signal: AbortSignal): Promise<void> {
    return new Promise((lost) => {
      const leave = () => {
        if (this.#uploads.delete(id)) this.#use(room, -upload.size);
        lost();
      };
      const upload = { room, size: 0, isArriving: true, leave };
      this.#uploads.set(id, upload);
      signal.addEventListener('abort', leave);
    });
  }

  /** When room runs out, the upload that has been arriving for longest gives way: a stalled one, if there is any. */
  grow(id: string, bytes: number): void {
    const upload = this.#uploads.get(id);
    if (!upload) return;
    const { room } = upload;
    upload.size += bytes;
    this.#use(room, bytes);
    for (const other of this.#uploads.values()) {
      if (this.#usedOf(room) <= room.bytes) return;
      if (other.isArriving && other.room.name === room.name) other.leave();
    }
  }

  finish(id: string): boolean {
    const upload = this.#uploads.get(id);
    if (upload) upload.isArriving = false;
    return upload !== undefined;
  }

  #usedOf({ name }: Room): number {
    return this.#used.get(name) ?? 0;
  }

  #use(room: Room, bytes: number): void {
    this.#used.set(room.name, this.#usedOf(room) + bytes);
  }
}
