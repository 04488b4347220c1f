/* MP4 and WebM, by piping raw pixels to ffmpeg. No shell is involved. */
#include "render/encoder.h"

#include "common/report.h"

#include <errno.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct {
  Encoder encoder;
  GPid pid;         /* 0 once it has been waited for */
  FILE *pixels;     /* its standard input */
  FILE *complaints; /* its standard error: a file, which cannot fill up and stall it */
} Video;

gboolean encoder_find_ffmpeg(GError **error)
{
  g_autofree char *path = g_find_program_in_path("ffmpeg");

  if (!path)
    g_set_error_literal(error, G_SPAWN_ERROR, G_SPAWN_ERROR_NOENT,
                        "MP4 and WebM need ffmpeg, which is not on the PATH; install it (sudo apt "
                        "install ffmpeg), or write a .gif, which needs nothing more");
  return path != NULL;
}

static void add_words(GStrvBuilder *command, const char *words)
{
  g_auto(GStrv) list = g_strsplit(words, " ", -1);

  g_strv_builder_addv(command, (const char **)list);
}

/* The best for each format come first. Builds of ffmpeg differ in which they have. */
static const struct {
  Format format;
  const char *name, *flags;
  const char *warning;
} codecs[] = {
    {FORMAT_MP4, "libx264", "-crf 18"},
    {FORMAT_MP4, "libopenh264", "-b:v 50M -qmin 18 -qmax 20"},
    {FORMAT_MP4, "mpeg4", "-q:v 2",
     "this ffmpeg has no H.264 encoder, so the video is MPEG-4 Part 2, which is coarser and which "
     "browsers do not play; install an ffmpeg with libx264, or write a .webm or a .gif"},
    {FORMAT_WEBM, "libvpx-vp9", "-crf 28 -b:v 0 -cpu-used 5"},
    {FORMAT_WEBM, "libaom-av1", "-crf 28 -b:v 0 -cpu-used 8"},
    {FORMAT_WEBM, "libvpx", "-crf 10 -b:v 50M -cpu-used 5"},
};

static char *list_encoders(void)
{
  const char *command[] = {"ffmpeg", "-nostdin", "-hide_banner", "-encoders", NULL};
  char *list = NULL;

  g_spawn_sync(NULL, (char **)command, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_STDERR_TO_DEV_NULL, NULL,
               NULL, &list, NULL, NULL, NULL);
  return list;
}

/* An ffmpeg that lists nothing is left to say what is wrong when it is asked for the video. */
static void add_codec(GStrvBuilder *command, Format format)
{
  g_autofree char *list = list_encoders();

  for (size_t i = 0; list && i < G_N_ELEMENTS(codecs); i++) {
    /* A line is six flags, of which the first is V for video, the name, and a description. */
    g_autofree char *line = g_strdup_printf("^ V\\S{5} %s ", codecs[i].name);

    if (codecs[i].format != format ||
        !g_regex_match_simple(line, list, G_REGEX_MULTILINE | G_REGEX_RAW, 0))
      continue;
    if (codecs[i].warning)
      report("warning: %s", codecs[i].warning);
    g_strv_builder_add_many(command, "-c:v", codecs[i].name, NULL);
    add_words(command, codecs[i].flags);
    return;
  }
  if (list && *list)
    report("warning: this ffmpeg has no %s, so it chooses the encoder itself, and the video may be "
           "coarse",
           format == FORMAT_MP4 ? "libx264" : "libvpx-vp9");
}

static GStrv ffmpeg_command(const char *path, const Viewport *viewport, double fps, Format format)
{
  g_autoptr(GStrvBuilder) command = g_strv_builder_new();
  char rate[CAROM_NUMBER_SIZE];
  g_autofree char *input =
      g_strdup_printf("-f rawvideo -pixel_format %s -video_size %dx%d -framerate %s -i pipe:0",
                      G_BYTE_ORDER == G_LITTLE_ENDIAN ? "bgr0" : "0rgb", viewport->width,
                      viewport->height, carom_format_number(rate, fps));

  /* Without "file:", a name that begins with a dash or holds a colon would mean something else. */
  g_autofree char *target = path ? g_strconcat("file:", path, NULL) : g_strdup("pipe:1");

  /* Without -xerror, ffmpeg succeeds even if it could not write the end of the file. */
  add_words(command, "ffmpeg -nostdin -loglevel error -xerror -y");
  add_words(command, input);

  /* Newer versions take the colours from the frames, whatever the flags say. */
  add_words(command, "-vf scale=out_color_matrix=bt709,format=yuv420p,"
                     "setparams=colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1 "
                     "-colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1");
  add_codec(command, format);
  if (format == FORMAT_WEBM)
    add_words(command, "-f webm");
  else if (path)
    add_words(command, "-f mp4 -movflags +faststart");
  else
    add_words(command, "-f mp4 -movflags +frag_keyframe+empty_moov");
  g_strv_builder_add(command, target);
  return g_strv_builder_end(command);
}

/* Rows of CAIRO_FORMAT_RGB24 need no padding, but Cairo does not promise that they have none. */
static gboolean add(Encoder *encoder, cairo_surface_t *image, int frames)
{
  const unsigned char *data = cairo_image_surface_get_data(image);
  size_t width = cairo_image_surface_get_width(image);
  size_t height = cairo_image_surface_get_height(image);
  size_t stride = cairo_image_surface_get_stride(image);

  for (size_t row = 0; row < height * frames; row++)
    if (fwrite(data + row % height * stride, 4, width, ((Video *)encoder)->pixels) != width)
      return FALSE;
  return TRUE;
}

static gboolean wait_for_success(Video *video)
{
  gboolean fed = !ferror(video->pixels);
  int status = -1;

  fed &= fclose(g_steal_pointer(&video->pixels)) == 0;
  while (waitpid(video->pid, &status, 0) < 0 && errno == EINTR)
    continue;
  video->pid = 0;
  return fed && status == 0;
}

static gboolean finish(Encoder *encoder, GError **error)
{
  Video *video = (Video *)encoder;
  char complaint[512];

  if (wait_for_success(video))
    return TRUE;
  rewind(video->complaints);
  g_set_error(error, G_SPAWN_ERROR, G_SPAWN_ERROR_FAILED, "ffmpeg could not write the video: %s",
              fgets(complaint, sizeof complaint, video->complaints)
                  ? g_strstrip(complaint)
                  : "it ended and gave no reason");
  return FALSE;
}

static void free_video(Encoder *encoder)
{
  Video *video = (Video *)encoder;

  if (video->pid) {
    kill(video->pid, SIGKILL);
    wait_for_success(video);
  }
  if (video->complaints)
    fclose(video->complaints);
  g_free(video);
}

static gboolean start_ffmpeg(Video *video, GStrv command, int out, GError **error)
{
  int in;

  video->complaints = tmpfile();
  if (!video->complaints) {
    g_set_error(error, G_FILE_ERROR, g_file_error_from_errno(errno),
                "cannot make a temporary file for ffmpeg's messages: %s", g_strerror(errno));
    return FALSE;
  }
  if (!g_spawn_async_with_pipes_and_fds(NULL, (const char *const *)command, NULL,
                                        G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD, NULL, NULL,
                                        -1, out, fileno(video->complaints), NULL, NULL, 0,
                                        &video->pid, &in, NULL, NULL, error))
    return FALSE;
  video->pixels = fdopen(in, "w");
  return TRUE;
}

Encoder *encoder_new_video(Output *output, const Viewport *viewport, double fps, Format format,
                           GError **error)
{
  g_auto(GStrv) command = ffmpeg_command(output_temporary_path(output), viewport, fps, format);
  Video *video = g_new(Video, 1);

  *video = (Video){.encoder = {add, finish, free_video}};
  /* Given its own standard output to pass on, GLib would close it. */
  if (start_ffmpeg(video, command, output_is_standard(output) ? -1 : fileno(output_stream(output)),
                   error))
    return &video->encoder;
  free_video(&video->encoder);
  return NULL;
}
