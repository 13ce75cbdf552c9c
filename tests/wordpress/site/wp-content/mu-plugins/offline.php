<?php
// Keeps WordPress, and the browser on its pages, from contacting anyone.
add_filter( 'pre_http_request', fn() => new WP_Error( 'offline', 'This test makes no requests.' ) );
add_filter( 'pre_wp_mail', '__return_false' );
add_filter( 'pre_option_show_avatars', '__return_zero' );
add_filter( 'wp_resource_hints', '__return_empty_array' );
add_filter( 'should_load_remote_block_patterns', '__return_false' );
add_action( 'init', fn() => remove_theme_support( 'core-block-patterns' ), 0 );
remove_action( 'wp_head', 'print_emoji_detection_script', 7 );
add_action( 'admin_init', fn() => remove_action( 'admin_print_scripts', 'print_emoji_detection_script' ) );
