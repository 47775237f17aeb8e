import loadLibheif, { type MainModule } from 'libheif-js/libheif-wasm/libheif';
import { needsTooMuchMemory } from './size-limits';

// The little of libheif's C interface that is needed. Its JavaScript wrapper can only decode a photo whole.

type Libheif = Omit<MainModule, 'HEAPU8' | 'HEAPU32'> & { HEAPU8: Uint8Array; HEAPU32: Uint32Array };

const COLORSPACE_RGB = 1;
const CHROMA_INTERLEAVED = { 3: 10, 4: 11 };
const CHANNEL_INTERLEAVED = 10;
const ERROR_MEMORY = 6;
const ERROR_NO_COLOR_PROFILE = 10;
/** Where that flag is in the decoding options. */
const IGNORE_TRANSFORMATIONS = 1;
const MAX_TRANSFORMATIONS = 8;
const ERROR_BYTES = 12;
/** Larger than any struct that is asked for. */
const RESULT_BYTES = 128;

/** Of the picture as it is stored. Its last tiles may reach past its edges. */
interface Tiling {
  columns: number;
  rows: number;
  tileWidth: number;
  tileHeight: number;
  width: number;
  height: number;
}

/** Takes a pixel of the stored picture to its place in the upright one. */
export type Transform = (x: number, y: number) => [x: number, y: number];

/** The code points of ITU-T H.273, by which HEIC and AVIF name a color space without an ICC profile. */
export interface ColorCodes {
  primaries: number;
  transfer: number;
}

const SRGB: ColorCodes = { primaries: 1, transfer: 13 };

/** The main picture of a HEIC or AVIF file. Only tiles are ever released, as the process ends with the picture. */
export class HeifPicture {
  private readonly lib: Libheif = loadLibheif();
  private readonly error: number;
  private readonly result: number;
  private readonly context: number;
  private readonly handle: number;
  private readonly options: number;

  constructor(file: Buffer) {
    const { lib } = this;
    this.error = lib._malloc(ERROR_BYTES);
    this.result = lib._malloc(RESULT_BYTES);
    this.context = lib._heif_context_alloc();
    const bytes = lib._malloc(file.length);
    lib.HEAPU8.set(file, bytes);
    lib._heif_context_read_from_memory_without_copy(this.error, this.context, bytes, file.length, 0);
    this.check();
    lib._heif_context_get_primary_image_handle(this.error, this.context, this.result);
    this.check();
    this.handle = this.field(this.result);
    this.options = lib._heif_decoding_options_alloc();
    lib.HEAPU8[this.options + IGNORE_TRANSFORMATIONS] = 1;
  }

  colorCodes(): ColorCodes {
    this.lib._heif_image_handle_get_nclx_color_profile(this.error, this.handle, this.result);
    if (this.field(this.error) === ERROR_NO_COLOR_PROFILE) return SRGB;
    this.check();
    const profile = this.field(this.result);
    return { primaries: this.field(profile, 1), transfer: this.field(profile, 2) };
  }

  tiling(): Tiling {
    this.lib._heif_image_handle_get_image_tiling(this.error, this.handle, 0, this.result);
    this.check();
    const at = (index: number) => this.field(this.result, index);
    return { columns: at(1), rows: at(2), tileWidth: at(3), tileHeight: at(4), width: at(5), height: at(6) };
  }

  /** The file's crop, turn and mirror image. libheif could apply them to tiles, but then misplaces those at the edges. */
  transform(): Transform {
    const { lib, context, result } = this;
    let { width, height } = this.tiling();
    const item = lib._heif_image_handle_get_item_id(this.handle);
    const count = lib._heif_item_get_transformation_properties(context, item, result, MAX_TRANSFORMATIONS);
    const steps: Transform[] = [];

    for (const id of Array.from({ length: count }, (_, index) => this.field(result, index))) {
      const type = Buffer.from(lib._heif_item_get_property_type(context, item, id).toString(16), 'hex').toString();
      if (type === 'irot') {
        const degrees = lib._heif_item_get_property_transform_rotation_ccw(context, item, id);
        for (let turned = 0; turned < degrees; turned += 90) {
          const lastX = width - 1;
          steps.push((x, y) => [y, lastX - x]);
          [width, height] = [height, width];
        }
      } else if (type === 'imir') {
        const [lastX, lastY] = [width - 1, height - 1];
        const isVertical = lib._heif_item_get_property_transform_mirror(context, item, id) === 0;
        steps.push((x, y) => (isVertical ? [x, lastY - y] : [lastX - x, y]));
      } else if (type === 'clap') {
        const borders = [result, result + 4, result + 8, result + 12] as const;
        lib._heif_item_get_property_transform_crop_borders(context, item, id, width, height, ...borders);
        const [left = 0, top = 0, right = 0, bottom = 0] = borders.map((border) => this.field(border));
        steps.push((x, y) => [x - left, y - top]);
        [width, height] = [width - left - right, height - top - bottom];
      }
    }
    return (x, y) => steps.reduce<ReturnType<Transform>>((point, step) => step(...point), [x, y]);
  }

  /** The pixels are valid only during `use`. `stride` is the number of bytes from one row to the next. */
  decodeTile(column: number, row: number, channels: 3 | 4, use: (pixels: Uint8Array, stride: number) => void): void {
    const { lib, error, handle, result, options } = this;
    const chroma = CHROMA_INTERLEAVED[channels];
    lib._heif_image_handle_decode_image_tile(error, handle, result, COLORSPACE_RGB, chroma, options, column, row);
    this.check();
    const image = this.field(result);
    const pixels = lib._heif_image_get_plane_readonly2(image, CHANNEL_INTERLEAVED, result);
    use(lib.HEAPU8.subarray(pixels), this.field(result));
    lib._heif_image_release(image);
  }

  /** One of a struct's 32-bit fields. */
  private field(struct: number, index = 0): number {
    return this.lib.HEAPU32[struct / 4 + index] ?? 0;
  }

  private check(): void {
    if (this.field(this.error) === 0) return;
    if (this.field(this.error) === ERROR_MEMORY) throw needsTooMuchMemory();
    const text = this.lib.HEAPU8.subarray(this.field(this.error, 2));
    throw new Error(Buffer.from(text.subarray(0, text.indexOf(0))).toString());
  }
}
