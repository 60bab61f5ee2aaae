/*
 * Parsers and sources, on the pretended decoder. Usage: decoding NARROW_PATH WIDE_PATH_IN_HEX
 *
 * Both name a file with the lines "sound", "one", "two", "stop" and "never".
 */

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "nvcuvid.h"
#include "test.h"

struct stream
{
    CUvideoparser parser;
    CUvideodecoder decoder;
    int display_result;
    char seen[128];
};

static _Thread_local struct stream *being_parsed;

static struct stream *note(void *data, const char *what, int length)
{
    struct stream *stream = data;

    snprintf(strchr(stream->seen, 0), sizeof(stream->seen) - strlen(stream->seen), "%.*s ", length, what);
    return stream;
}

static struct stream *note_callback(void *data, const char *letter)
{
    ok(data == being_parsed, "callback %s runs on another thread than the parser", letter);
    return note(data, letter, 1);
}

static int choose_point(void *data, CUVIDOPERATINGPOINTINFO *points)
{
    note_callback(data, "O");
    return 0x401;
}

static int take_messages(void *data, CUVIDSEIMESSAGEINFO *messages)
{
    note_callback(data, "M");
    return 3;
}

static int begin_sequence(void *data, CUVIDEOFORMAT *format)
{
    CUVIDDECODECREATEINFO info = {.ulWidth = format->coded_width,
                                  .CodecType = format->codec,
                                  .ulCreationFlags = cudaVideoCreate_PreferCUVID,
                                  .display_area = {1, 2, 3, 4},
                                  .ulTargetWidth = format->coded_width,
                                  .ulTargetHeight = format->coded_height};

    succeed(cuvidCreateDecoder(&note_callback(data, "S")->decoder, &info));
    return 20;
}

static int decode_picture(void *data, CUVIDPICPARAMS *picture)
{
    return !cuvidDecodePicture(note_callback(data, "D")->decoder, picture);
}

static int display_picture(void *data, CUVIDPARSERDISPINFO *picture)
{
    ok(picture->timestamp >> 32 && !(uint32_t)picture->timestamp, "the time is %llx", picture->timestamp);
    return note_callback(data, "P")->display_result;
}

static void open_stream(struct stream *stream, bool has_every_callback)
{
    CUVIDPARSERPARAMS params = {.CodecType = cudaVideoCodec_AV1,
                                .pUserData = stream,
                                .pfnSequenceCallback = begin_sequence,
                                .pfnDecodePicture = decode_picture,
                                .pfnDisplayPicture = display_picture,
                                .pfnGetOperatingPoint = has_every_callback ? choose_point : NULL,
                                .pfnGetSEIMsg = has_every_callback ? take_messages : NULL};

    *stream = (struct stream){.display_result = 1};
    succeed(cuvidCreateVideoParser(&stream->parser, &params));
    ok(params.pfnDecodePicture == decode_picture && params.pUserData == stream, "the parameters have changed");
}

static CUresult parse(struct stream *stream, CUVIDSOURCEDATAPACKET *packet)
{
    CUresult status;

    being_parsed = stream;
    status = cuvidParseVideoData(stream->parser, packet);
    being_parsed = NULL;
    return status;
}

static void close_stream(struct stream *stream, const char *expected)
{
    ok(!strcmp(stream->seen, expected), "the callbacks were '%s', not '%s'", stream->seen, expected);
    succeed(cuvidDestroyVideoParser(stream->parser));
    succeed(cuvidDestroyDecoder(stream->decoder));
}

static void test_parser(int thread)
{
    CUVIDSOURCEDATAPACKET packet = {CUVID_PKT_TIMESTAMP, 3, (const unsigned char *)"abc", 7LL << 32};
    struct stream stream;

    open_stream(&stream, true);
    succeed(parse(&stream, &packet));
    stream.display_result = 0;
    expect(parse(&stream, &packet), CUDA_ERROR_UNKNOWN);
    expect(parse(&stream, NULL), CUDA_ERROR_INVALID_VALUE);
    close_stream(&stream, "O S M D P M D P ");
}

static int take_sound(void *data, CUVIDSOURCEDATAPACKET *packet)
{
    expect(packet->flags, CUVID_PKT_TIMESTAMP);
    note(data, (const char *)packet->payload, (int)packet->payload_size - 1);
    return 1;
}

static int take_video(void *data, CUVIDSOURCEDATAPACKET *packet)
{
    take_sound(data, packet);
    return packet->payload[0] != 's' && !parse(data, packet);
}

static CUresult open_source(CUvideosource *source, const void *path, bool is_wide, struct stream *stream)
{
    CUVIDSOURCEPARAMS params = {
        .pUserData = stream, .pfnVideoDataHandler = take_video, .pfnAudioDataHandler = take_sound};

    return is_wide ? cuvidCreateVideoSourceW(source, path, &params) : cuvidCreateVideoSource(source, path, &params);
}

static void test_source(const void *path, bool is_wide)
{
    CUvideosource source;
    struct stream stream;

    expect(open_source(&source, is_wide ? (const void *)u"no/such" : "no/such", is_wide, NULL),
           CUDA_ERROR_FILE_NOT_FOUND);
    if (!succeed(open_source(&source, path, is_wide, &stream))) return;
    open_stream(&stream, false);
    succeed(cuvidSetVideoSourceState(source, cudaVideoState_Started));
    while (cuvidGetVideoSourceState(source) == cudaVideoState_Started)
        usleep(1000);
    succeed(cuvidDestroyVideoSource(source));
    close_stream(&stream, "sound one S D P two D P stop ");
}

int main(int argc, char **argv)
{
    unsigned short wide[1024] = {0};

    if (argc != 3) return EXIT_FAILURE;
    for (size_t i = 0; i < strlen(argv[2]) / 4 && i < ARRAY_SIZE(wide) - 1; i++)
        wide[i] = strtoul(strncpy((char[5]){0}, argv[2] + 4 * i, 4), NULL, 16);

    test_parser(0);
    run_threads(4, test_parser);
    test_source(argv[1], false);
    test_source(wide, true);
    expect(cuvidCreateVideoParser(&(CUvideoparser){0}, NULL), CUDA_ERROR_INVALID_VALUE);
    expect(cuvidCreateDecoder(&(CUvideodecoder){0}, NULL), CUDA_ERROR_INVALID_VALUE);
    expect(open_source(&(CUvideosource){0}, NULL, true, NULL), CUDA_ERROR_INVALID_VALUE);
    return finish_tests();
}
